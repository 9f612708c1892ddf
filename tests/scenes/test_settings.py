from game.storage.preferences import Preferences


def test_the_volumes_are_separate_and_remembered_with_reduced_motion(start):
    driver = start()
    for key in ("settings", "volume:0.2", "ambience:1", "reduce_motion"):
        driver.click(key)
    kept = Preferences().settings
    assert (kept.volume, kept.ambience, kept.reduce_motion) == (0.2, 1, True)


def test_choosing_a_volume_plays_one_sample_at_that_volume(start):
    driver = start()
    driver.click("settings")
    sounds, heard = driver.app.sounds, []
    sounds.play = lambda name: heard.append((name, sounds.volume))
    driver.click("volume:0.4")
    assert heard == [("wood", 0.4)]
