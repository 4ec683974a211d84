import pytest

from tools.site.build import write_site
from tools.site.python import BuildError


def test_a_folder_that_holds_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        write_site(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_without_npm_the_build_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="npm is not on the path"):
        write_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()
