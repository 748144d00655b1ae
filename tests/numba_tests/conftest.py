import os

os.environ["NUMBA_NUM_THREADS"] = "3"  # on any machine
os.environ["NUMBA_NRT_STATS"] = "1"
os.environ.setdefault("NUMBA_OPT", "1")  # it compiles in half the time
