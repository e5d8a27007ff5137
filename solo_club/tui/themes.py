"""The club room by gaslight (baize, brass and claret) and by daylight (laid paper and ink)."""

from textual.theme import Theme


def club_theme(
    name: str, dark: bool, *, band: str, cursor: str, muted: str, rule: str, **colours: str
) -> Theme:
    primary, foreground, background = colours["primary"], colours["foreground"], colours["background"]
    variables = {
        "band": band,
        "band-text": "#f1e6cb",
        "brass": "#e0bd6e",
        "muted": muted,
        "rule": rule,
        "border": primary,
        "border-blurred": rule,
        "block-cursor-background": cursor,
        "block-cursor-foreground": foreground,
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": colours["panel"],
        "block-cursor-blurred-foreground": foreground,
        "button-focus-text-style": "bold",
        "footer-background": colours["panel"],
        "footer-key-foreground": primary,
        "input-selection-background": f"{primary} 35%",
        "scrollbar": rule,
        "scrollbar-hover": muted,
        "scrollbar-active": primary,
        "scrollbar-background": background,
        "scrollbar-background-hover": background,
        "scrollbar-background-active": background,
    }
    return Theme(name, dark=dark, accent=primary, variables=variables, **colours)  # type: ignore[arg-type]


GASLIGHT = club_theme(
    "club-dark",
    dark=True,
    primary="#d9b362",
    secondary="#8fb8c9",
    foreground="#e9dfc6",
    background="#111c17",
    surface="#18261f",
    panel="#27332d",
    success="#93cf8e",
    warning="#eaa65c",
    error="#ee8f80",
    band="#5a1f22",
    cursor="#5a1f22",
    muted="#a3a58f",
    rule="#55614c",
)
DAYLIGHT = club_theme(
    "club-light",
    dark=False,
    primary="#7d2226",
    secondary="#27536b",
    foreground="#2b2319",
    background="#f5eedb",
    surface="#fbf6e8",
    panel="#e4d8b9",
    success="#22662f",
    warning="#8c5300",
    error="#a82a1c",
    band="#1f4434",
    cursor="#e6cb85",
    muted="#6b6049",
    rule="#b3a179",
)
