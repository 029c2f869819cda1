import pytest

import exchequer


def test_a_verdict_is_in_the_language():
    verdict = exchequer.check("1. Sc7 2. Sxe6", ["e6"], language="de")
    assert str(verdict) == "Richtig: 2 Züge, und kürzer geht es nicht."
    wrong = exchequer.check(["Кc7", "Кe5"], ["e6"], language="ru")
    assert wrong.error == "ход 2, c7 -> e5, невозможен: конь так не ходит"


def test_bad_moves_and_unknown_languages_are_refused():
    with pytest.raises(ValueError, match="no es una jugada"):
        exchequer.check("hola", ["e6"], language="es")
    with pytest.raises(ValueError, match="en, es, de, fr, ru"):
        exchequer.check("c7", ["e6"], language="it")
