from collections import Counter

from campaign.rules.chance import Luck


def faces(*key):
    luck = Luck(*key)
    return [luck.pick(range(1, 7)) for _ in range(12)]


def test_luck_depends_on_the_secret_the_die_and_the_number_alone():
    assert faces("s", "d6", 1) == faces("s", "d6", 1)
    others = [faces("t", "d6", 1), faces("s", "d8", 1), faces("s", "d6", 2)]
    assert faces("s", "d6", 1) not in others


def test_each_face_is_as_likely():
    counts = Counter(face for number in range(500) for face in faces("s", "d6", number))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 6
    assert chi_squared < 20.5  # five degrees of freedom, p = 0.001
