"""An agent for rules 3: worldgame evaluate --suite quick -- python3 examples/bots/brawler.py"""
import json
import sys

STEPS = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}


def choose(seen):
    for word in seen["legal"]:
        if word.startswith(("choose:", "sign:", "go:")):
            return word
    hero, *others = seen["organisms"]
    for other in others:
        way = STEPS.get((other["x"] - hero["x"], other["y"] - hero["y"]))
        if way and other["mind"] == "chases":
            return next((word for word in (f"heavy:{way}", way) if word in seen["legal"]), "wait")
    return "explore"


for line in sys.stdin:
    seen = json.loads(line)
    if "error" in seen:  # It could not explore.
        print("wait", flush=True)
    elif not seen["terminated"] and not seen["truncated"]:
        print(choose(seen), flush=True)
