"""`pytest -k walk --walk-seeds 20 --walk-length 5` walks further than the short run does."""


def pytest_addoption(parser):
    parser.addoption("--walk-first-seed", type=int, default=0, help="where the random walks' seeds begin")
    parser.addoption("--walk-seeds", type=int, default=1, help="how many random walks to take in each game")
    parser.addoption("--walk-length", type=int, default=1, help="how many times as long each walk is")


def pytest_generate_tests(metafunc):
    if "walk_seed" in metafunc.fixturenames:
        first, count = map(metafunc.config.getoption, ("walk_first_seed", "walk_seeds"))
        metafunc.parametrize("walk_seed", range(first, first + count))
