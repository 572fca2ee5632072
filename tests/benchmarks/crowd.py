"""What a turn costs in a shared world, among few players and among many: python tests/benchmarks/crowd.py"""

import time

from questbus import Game

PLAYERS_IN_A_PLACE, TURNS = 4, 3000


def world_for(players):
    count = max(2, players // PLAYERS_IN_A_PLACE)
    places = {f"Room {n}": {"contains": "ruby", "exits": {"east": f"Room {n + 1}"}} for n in range(count)}
    places[f"Room {count - 1}"].pop("exits")
    game = Game({"locations": places}, shared=True)
    for number in range(players):
        player = game.join(f"Player {number}")
        player.parent = player.world.named("locations", f"Room {number // PLAYERS_IN_A_PLACE}")
    return game


def microseconds_a_turn(game):
    lines = ["take ruby", "look", "drop ruby", "inventory"] * (TURNS // 4)
    start = time.process_time()
    for line in lines:
        assert game.send(line, player="Player 0").ok
    return (time.process_time() - start) / len(lines) * 1e6


if __name__ == "__main__":
    games = {players: world_for(players) for players in (4, 2000)}
    best = {players: min(microseconds_a_turn(game) for _ in range(3)) for players, game in games.items()}
    for players, cost in best.items():
        print(f"{players:>5} players: {cost:.0f} microseconds a turn")
    print(f"Ratio: {best[2000] / best[4]:.2f}")
