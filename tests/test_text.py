from solo_club.text import printable


def test_control_codes_go_and_everything_else_stays():
    assert printable("\x1b]0;x\x07[b]é£\x9b\u202e\ud800\r\n<i>\tend") == "]0;x[b]é£\n<i> end"
