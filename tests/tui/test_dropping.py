import pytest

from solo_club.tui.dropping import dropped_path


@pytest.mark.parametrize("spelling", ["{}", "'{}' ", '"{}"'])
def test_a_dragged_file_is_found_however_the_terminal_quotes_it(tmp_path, spelling):
    file = tmp_path / "Ann's case.yaml"
    file.touch()
    assert dropped_path(spelling.format(file)) == file
