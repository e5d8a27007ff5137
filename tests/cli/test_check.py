import json
import re


def test_the_mark_that_a_warning_gives_dismisses_it(club, kiln):
    text = kiln.read_text(encoding="utf-8").replace("The Cold Kiln", "The Lead Glaze")
    kiln.write_text(text, encoding="utf-8")
    [warning] = json.loads(club("check", "kiln", "--json").out)
    mark = re.search(r"list (\S+) under `intended`", warning["message"])[1]
    kiln.write_text(f"{text}intended: [{mark}]\n", encoding="utf-8")
    assert club("check", "kiln", "--json").out == "[]\n"


def test_errors_only_leaves_out_warnings_and_still_asks_the_probes(club, kiln):
    text = kiln.read_text(encoding="utf-8").replace("The Cold Kiln", "The Lead Glaze")
    kiln.write_text(text.replace("Was it suicide?", "Was it murder?"), encoding="utf-8")
    result = club("check", "kiln", "--errors-only", "--json")
    assert (result.status, [row["severity"] for row in json.loads(result.out)]) == (1, ["error"])
    assert "Asking the probes" in result.err
