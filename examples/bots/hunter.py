"""Hunts for a first key through the agent protocol: python3 examples/bots/hunter.py [SEED]"""
import json
import subprocess
import sys

seed = sys.argv[1] if len(sys.argv) > 1 else "42"
game = subprocess.Popen(
    ["worldgame", "agent", "--seed", seed], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
)


def send(command):
    print(command, file=game.stdin, flush=True)
    answer = json.loads(game.stdout.readline())
    if "error" in answer:
        sys.exit(answer["error"])
    return answer


def choose(seen):
    if seen["duel"]:
        return next(wish for wish in ("flask", "burn", "heavy", "light") if wish in seen["legal"])
    if any(one.get("aim") == "hunting" for one in seen["organisms"]):
        return "wait"
    # An errand that is stopped may take no round, so let one pass before the next.
    if any(event["type"] == "stopped" for event in seen["events"]):
        return "wait"
    forest = next(place for place in seen["places"] if place["id"] == "forest")
    away = max(abs(forest[axis] - seen["hero"][axis]) for axis in "xy")
    return "travel:forest" if away > 1 else "wait"


seen = json.loads(game.stdout.readline())
while seen["status"] == "playing" and not seen["hero"]["keys"] and seen["round"] < 1000:
    seen = send(choose(seen))
game.stdin.close()
game.wait()
print(f"round {seen['round']}: {seen['status']}, keys {seen['hero']['keys']}")
