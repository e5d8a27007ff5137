import json

from solo_club.cli import main
from solo_club.host import opening
from tests.fixtures.scripted import CASE_PATH


def test_playtest_reports_its_counts(host, monkeypatch, capsys):
    monkeypatch.setattr(opening, "open_host", lambda *_: host)
    assert main(["playtest", str(CASE_PATH), "--games", "4", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["solved"]) == (4, sum(report["solved_by"].values()))
    assert main(["playtest", str(CASE_PATH), "--games", "4"]) == 0
    assert f"solved in {report['solved']} of 4" in capsys.readouterr().out
    assert main(["playtest", str(CASE_PATH), "--games", "0"]) == 2


def test_check_gives_a_faulty_leads_line(tmp_path, capsys):
    text = CASE_PATH.read_text() + "leads:\n  - question: Was it Hale?\n    after_yes: [nobody]\n"
    (path := tmp_path / "led.yaml").write_text(text)
    main(["check", "--quick", "--json", str(path)])
    (finding,) = json.loads(capsys.readouterr().out)
    assert finding["line"] == text.count("\n")
    assert finding["message"].startswith('No lead is named "nobody".')
