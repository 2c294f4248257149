"""Every figure of speed and memory, in one run: python -m bench"""

import argparse

from bench import displays, frames, latency, processes, resting

parser = argparse.ArgumentParser(description=__doc__)
processes.add_arguments(parser)
options = parser.parse_args()

processes.main(**vars(options))
frames.main()
resting.main()
displays.main()
latency.main()
