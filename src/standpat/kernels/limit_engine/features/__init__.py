"""What the seat to act can see, as the inputs of a network.

Strategy files hold weights for exactly these inputs, in this order. Changing them needs a new
``INPUTS_VERSION``, with the old ones kept for the files that users have trained.
"""

INPUTS_VERSION = 1
