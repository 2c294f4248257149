"""Other people's code runs in a child process: buttons go in, and pictures come out.

`child.py` is the console's side, and `link.py` the child's. Pictures lie in shared memory. Messages to the
child are pickled. Those from it are lines of JSON, as a pickle could make the console import a user's code.
This guards against mistakes, not against malice.
"""
