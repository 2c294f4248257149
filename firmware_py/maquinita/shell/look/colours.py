"""In one bit the light ones come out white and the dark ones black."""

WHITE = "#ffffff"
GOLD = "#ffd23f"
PALE = "#bdb4f0"
GREEN = "#5be38c"
RED = "#ff6478"
SKY = "#52d1ff"
INK = "#150f38"
PLATE = "#41339a"
FAINT = "#8173cf"
NIGHT_TOP = (29, 21, 76)
NIGHT_BOTTOM = (74, 32, 122)
