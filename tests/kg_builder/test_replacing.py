import pytest

from kg_builder.replacing import replacing


def test_a_replaced_file_keeps_its_permissions_and_its_links(tmp_path):
    (file := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    with replacing(link) as new:
        new.write_text("new")
    assert link.is_symlink() and file.read_text() == "new" and file.stat().st_mode & 0o777 == 0o600


def test_a_folder_is_replaced_whole_or_not_at_all(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "old").touch()
    with pytest.raises(KeyboardInterrupt), replacing(folder) as new:
        new.mkdir()
        raise KeyboardInterrupt
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["model", "old"]

    with replacing(folder) as new:
        new.mkdir()
        (new / "weights").touch()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["model", "weights"]
