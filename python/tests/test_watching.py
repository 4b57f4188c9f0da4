import dataclasses

import boardlens
import pytest
from PIL import Image
from support import SHARED, command, frames

VIDEOS = SHARED / "connect4" / "videos"
needs_shared = pytest.mark.skipif(not VIDEOS.is_dir(), reason="the real clips are not beside the checkout")
# These differ with the frames that are looked at, and Python saves no file.
UNTOLD = {"settled", "unsettled", "located", "end"}


def story(events):
    facts = ("event", "colour", "column", "in_turn", "grid", "winner", "score")
    return [[event.get(fact) for fact in facts] for event in events if event["event"] not in UNTOLD]


def follow(video):
    watcher = boardlens.Watcher()
    events = [event for time, frame in frames(video) for event in watcher.feed(frame, time, bgr=True)]
    return watcher, [dataclasses.asdict(event) for event in events + watcher.finish()]


def test_frames_give_the_commands_events_and_review(clip):
    (watcher, events), printed = follow(clip), command("play", "--video", clip)
    assert story(events) == story(printed)
    assert all(set(event) <= set(events[0]) for event in printed[:-1])
    assert (watcher.to_move, watcher.settled, watcher.holes.shape) == (None, True, (6, 7, 2))
    assert watcher.record.endswith("2233445\n")
    times = [event["time"] for event in events if event["event"] == "move"]
    assert [move.time for move in watcher.review().moves] == times
    assert [move.time for move in boardlens.review(str(clip)).moves] == pytest.approx(times, abs=0.25)


@needs_shared
@pytest.mark.parametrize("video", [*sorted(VIDEOS.glob("*.mp4")), SHARED / "faults" / "jammed-disc.mp4"], ids=str)
def test_so_do_the_real_clips(video):
    told = story(follow(video)[1])
    assert told == story(command("play", "--video", video))
    assert any(event[0] == "jammed" for event in told) == ("jammed" in video.name)


@needs_shared
def test_so_do_real_stills():
    watcher, folder = boardlens.Watcher(), VIDEOS / "black_white_frames"
    events = [event for path in sorted(folder.iterdir()) for event in watcher.feed_still(Image.open(path))]
    assert story(map(dataclasses.asdict, events)) == story(command("play", "--video", folder))


def test_a_drop_that_never_lands_is_missed(clip):
    watcher = boardlens.Watcher()
    for time, frame in frames(clip):
        watcher.feed(frame, time, bgr=True)
        if watcher.suggestion and watcher.settled:
            break
    assert watcher.dropped(watcher.suggestion) == []
    later = [event for step in range(1, 50) for event in watcher.feed(frame, time + step / 10, bgr=True)]
    assert [(event.event, event.column) for event in later] == [("missed", watcher.suggestion)]


def test_wrong_times_and_frames_are_named():
    with pytest.raises(ValueError, match="`time` cannot be -1"):
        boardlens.Watcher().feed(Image.new("RGB", (9, 9)), -1)
    with pytest.raises(TypeError, match="OpenCV"):
        boardlens.Watcher().feed(None)
