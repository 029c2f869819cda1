"""Holds generated forced puzzles to python-chess, and prints how many passed."""

import json
import sys

import chess


def forces(board: chess.Board, move: chess.Move, moves: int, quarry: int | None) -> bool:
    if move.to_square == quarry:
        return True
    board.push(move)
    defences = list(board.legal_moves) if moves > 1 else []
    answered = (is_answered(board, defence, moves - 1, quarry) for defence in defences)
    wins = all(answered) if defences else board.is_checkmate()
    board.pop()
    return wins


def is_answered(board: chess.Board, defence: chess.Move, moves: int, quarry: int | None) -> bool:
    board.push(defence)
    quarry = defence.to_square if defence.from_square == quarry else quarry
    wins = any(forces(board, move, moves, quarry) for move in list(board.legal_moves))
    board.pop()
    return wins


def solution(board: chess.Board, within: int, quarry: int | None) -> tuple[int, list[chess.Move]]:
    for moves in range(1, within + 1):
        if keys := [move for move in list(board.legal_moves) if forces(board, move, moves, quarry)]:
            return moves, keys
    return 0, []


def judge(line: str) -> None:
    puzzle = json.loads(line)
    board = chess.Board(puzzle["fen"])
    quarry = chess.parse_square(puzzle["treasures"][0]) if "treasures" in puzzle else None
    assert board.is_valid(), line
    assert not board.is_check(), line
    par, keys = solution(board, puzzle["par"], quarry)
    assert (par, len(keys)) == (puzzle["par"], 1), line
    for square, piece in board.piece_map().items():
        if piece.piece_type != chess.KING and square != quarry:
            lighter = board.copy()
            lighter.remove_piece_at(square)
            assert not lighter.is_valid() or solution(lighter, par, quarry) != (par, keys), line


lines = sys.stdin.readlines()
for line in lines:
    judge(line)
print(len(lines))
