from outflank_cli import folders


def test_a_redis_in_the_environment_is_the_site_unless_a_folder_is_named(tmp_path, monkeypatch):
    folders.publish_addresses(tmp_path, {"redis_url": "redis://served.example"})
    monkeypatch.setattr(folders, "DEFAULT_DATA", tmp_path)
    assert folders.running_site(None).redis_url == "redis://served.example"
    monkeypatch.setenv("OUTFLANK_REDIS_URL", "redis://own.example")
    assert folders.running_site(None).redis_url == "redis://own.example"
    assert folders.running_site(tmp_path).redis_url == "redis://served.example"
