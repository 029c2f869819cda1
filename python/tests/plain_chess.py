"""A plain search of a puzzle's line on python-chess, which shares nothing with the solvers."""

from dataclasses import dataclass, replace

import chess
from chess import BB_ALL, BB_SQUARES, BLACK, WHITE


def mask(names):
    return int(chess.SquareSet(map(chess.parse_square, names)))


@dataclass(frozen=True)
class Task:
    """Stars and walls stand on the board as black knights, which attack nothing."""

    board: chess.Board
    stars: int
    walls: int
    goal: str
    safety: str

    @classmethod
    def of(cls, line):
        board = chess.Board(line.get("fen"))
        if "fen" not in line:
            kind = chess.PIECE_NAMES.index(line.get("piece", "knight"))
            assert line.get("solid") or kind in (chess.KNIGHT, chess.KING)
            board.set_piece_at(chess.parse_square(line["start"]), chess.Piece(kind, WHITE))
        stars, walls = mask(line.get("treasures", [])), mask(line.get("blocked", []))
        for square in chess.SquareSet(stars | walls):
            board.set_piece_at(square, chess.Piece(chess.KNIGHT, BLACK))
        return cls(board, stars, walls, line.get("goal", "collect"), line.get("safety", "none"))

    def guards(self):
        return self.board.occupied_co[BLACK] & ~self.stars & ~self.walls

    def cleared(self):
        """Without the walls and the black men."""
        board = self.board.copy()
        for square in chess.SquareSet(self.guards() | self.walls):
            board.remove_piece_at(square)
        return replace(self, board=board, walls=0)

    def attackers(self, board, square):
        return chess.SquareSet(board.attackers_mask(BLACK, square) & self.guards())

    def is_safe(self, board):
        """With Black to move."""
        king = board.king(WHITE)
        if king is not None and self.attackers(board, king):
            return False
        if self.safety == "none":
            return True
        for capture in list(board.generate_legal_captures(self.guards())):
            then = board.copy(stack=False)
            then.push(capture)
            if self.safety == "strict" or not then.is_attacked_by(WHITE, capture.to_square):
                return False
        return True

    def targets(self, board):
        """What is still to be collected."""
        wanted = (self.stars or self.guards()) if self.goal == "collect" else 0
        return wanted & board.occupied_co[BLACK]

    def is_won(self, board):
        if self.goal == "capture":
            return board.occupied_co[BLACK] != self.board.occupied_co[BLACK]
        return board.is_check() if self.goal == "check" else not self.targets(board)

    def shortest(self, most):
        """Every shortest route, by breadth-first search, if it has at most so many moves."""
        layer = [(self.board, [[]])]
        for left in range(most, 0, -1):
            reached, won = {}, []
            for board, routes in layer:
                targets = self.targets(board)
                squares = targets if targets.bit_count() >= left else ~self.walls & ~board.kings
                for move in board.generate_pseudo_legal_moves(BB_ALL, squares & BB_ALL):
                    after = board.copy(stack=False)
                    after.push(move)
                    is_won = self.is_won(after)
                    if (is_won or left > 1) and self.is_safe(after):
                        longer = [[*route, move] for route in routes]
                        if is_won:
                            won += longer
                        else:
                            after.turn, after.ep_square = WHITE, None
                            men = (*after.occupied_co, after.pawns, after.knights, after.bishops)
                            key = (*men, after.rooks, after.queens)
                            reached.setdefault(key, (after, []))[1].extend(longer)
            if won:
                return won
            layer = list(reached.values())
        return []

    def boards(self, route):
        """The board after each move."""
        board = self.board
        for move in route:
            board = board.copy(stack=False)
            board.push(move)
            board.turn = WHITE
            yield board

    def takes_a_guard(self, route):
        return any(BB_SQUARES[move.to_square] & self.guards() for move in route)


def after(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def winning_moves(board, moves, quarry=None):
    """The moves that mate, or capture the quarry, in so many moves against every defence."""

    def wins(move):
        if move.to_square == quarry:
            return not after(board, move).is_stalemate()
        if moves == 1:
            return board.gives_check(move) and after(board, move).is_checkmate()
        then = after(board, move)
        if not any(then.legal_moves):
            return then.is_check()
        return all(any(finishes(then, defence, moves - 1, quarry)) for defence in then.legal_moves)

    return filter(wins, list(board.legal_moves))


def finishes(board, defence, moves, quarry):
    fled = defence.to_square if defence.from_square == quarry else quarry
    return winning_moves(after(board, defence), moves, fled)
