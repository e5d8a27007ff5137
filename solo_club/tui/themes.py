"""The club room by gaslight (baize, brass and claret) and by daylight (laid paper and ink)."""

from textual.theme import Theme


def club_theme(name: str, dark: bool, colours: dict[str, str], band: str, muted: str, rule: str) -> Theme:
    brass, cream = "#e0bd6e", "#f1e6cb"
    return Theme(
        name=name,
        dark=dark,
        primary=colours["primary"],
        secondary=colours["secondary"],
        accent=colours["primary"],
        foreground=colours["foreground"],
        background=colours["background"],
        surface=colours["surface"],
        panel=colours["panel"],
        success=colours["success"],
        warning=colours["warning"],
        error=colours["error"],
        variables={
            "band": band,
            "band-text": cream,
            "brass": brass,
            "muted": muted,
            "rule": rule,
            "border": colours["primary"],
            "border-blurred": rule,
            "block-cursor-background": band,
            "block-cursor-foreground": cream,
            "block-cursor-text-style": "none",
            "block-cursor-blurred-background": colours["panel"],
            "block-cursor-blurred-foreground": colours["foreground"],
            "button-focus-text-style": "bold",
            "footer-background": colours["panel"],
            "footer-key-foreground": colours["primary"],
            "input-selection-background": f"{colours['primary']} 35%",
            "scrollbar": rule,
            "scrollbar-hover": muted,
            "scrollbar-active": colours["primary"],
            "scrollbar-background": colours["background"],
            "scrollbar-background-hover": colours["background"],
            "scrollbar-background-active": colours["background"],
        },
    )


GASLIGHT = club_theme(
    "club-dark",
    dark=True,
    colours={
        "primary": "#d9b362",
        "secondary": "#8fb8c9",
        "foreground": "#e9dfc6",
        "background": "#111c17",
        "surface": "#18261f",
        "panel": "#23352c",
        "success": "#93cf8e",
        "warning": "#eaa65c",
        "error": "#ee8f80",
    },
    band="#5a1f22",
    muted="#a3a58f",
    rule="#55614c",
)
DAYLIGHT = club_theme(
    "club-light",
    dark=False,
    colours={
        "primary": "#7d2226",
        "secondary": "#27536b",
        "foreground": "#2b2319",
        "background": "#f5eedb",
        "surface": "#fbf6e8",
        "panel": "#e4d8b9",
        "success": "#22662f",
        "warning": "#8c5300",
        "error": "#a82a1c",
    },
    band="#1f4434",
    muted="#6b6049",
    rule="#b3a179",
)
