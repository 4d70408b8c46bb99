import pytest

from linreg_port import InputError
from linreg_port.files import decode, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("rows", [0, 30000])
def test_text_survives_its_encoding_among_many_digits(encoding, rows):
    text = "0.123,4.567\n" * rows + "% 房屋面积和价格的数据\n"
    assert decode(text.replace("\n", "\r\n").encode(encoding), "table") == text


def test_binary_data_is_refused():
    with pytest.raises(InputError, match="picture: this is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "picture")


def test_a_failed_write_keeps_the_old_content(tmp_path):
    path = tmp_path / "result.txt"
    write_atomically(path, b"old")
    with pytest.raises(TypeError):
        write_atomically(path, "not bytes")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("result.txt", b"old")]
