### The translation is model-made.

## Why there is no tour

NoTour-Narrow = en un tablero de { $width } de ancho, un caballo no llega a todas las casillas
NoTour-OddBoard = el caballo alterna casillas claras y oscuras, así que un recorrido cerrado necesita un número par de casillas
NoTour-FourWideClosed = con 4 de ancho, de las dos líneas exteriores solo se va a las interiores, de igual tamaño; un recorrido cerrado las alternaría, y vería un solo color de las exteriores
NoTour-FourWideFrom = con 4 de ancho, de las dos líneas exteriores solo se va a las interiores, de igual tamaño; un recorrido desde { $start } las alternaría, y vería un solo color de las exteriores
NoTour-ThreeWide = un tablero de 3 de ancho solo tiene recorridos cerrados a partir de 3x10 (teorema de Schwenk)
NoTour-MinorityStart = el caballo alterna casillas claras y oscuras; { $start } es clara, y hay menos claras que oscuras
NoTour-FewSquares =
    { $squares ->
        [one] el tablero tiene { $squares } casilla libre
       *[other] el tablero tiene { $squares } casillas libres
    }
NoTour-Apart = { $piece-nom } no puede ir de { $one } a { $other }
NoTour-DeadEnds = { $piece-nom } solo tiene una jugada desde { $squares }, así que el recorrido tendría que acabar ahí
NoTour-DeadEndsFrom = { $piece-nom } solo tiene una jugada desde { $squares }, y un recorrido desde { $start } solo puede acabar en una de ellas
NoTour-Shades = { $piece-nom } alterna casillas claras y oscuras, pero su número es { $light } y { $dark }
NoTour-LightStart = { $piece-nom } alterna casillas claras y oscuras; { $start } es clara, y las claras son { $light } frente a { $dark }
NoTour-DarkStart = { $piece-nom } alterna casillas oscuras y claras; { $start } es oscura, y las oscuras son { $dark } frente a { $light }
NoTour-Unbalanced = { $piece-nom } alterna entre dos grupos de casillas, pero tienen { $own } y { $other }
NoTour-UnbalancedFrom = { $piece-nom } alterna entre dos grupos de casillas, empezando por el de { $start }, pero tienen { $own } y { $other }
NoTour-Searched = una búsqueda exacta muestra que toda ruta por todas las casillas repite alguna
NoTour-SearchedFrom = una búsqueda exacta muestra que toda ruta desde { $start } por todas las casillas repite alguna
NoTour-SearchedBetween = una búsqueda exacta muestra que toda ruta de { $start } a { $end } por todas las casillas repite alguna
NoTour-Backwards = un recorrido hasta { $end } es uno desde ahí al revés; pero { $reason }
NoTour-SameEnds = un recorrido pasa por { $start } una sola vez; uno cerrado acaba a una jugada de su salida
NoTour-SameShade = { $piece-nom } alterna casillas claras y oscuras, así que con un número par de casillas acaba en el otro color; { $start } y { $end } son del mismo
NoTour-SameSet = { $piece-nom } alterna entre dos grupos de casillas, así que con un número par de ellas acaba en el otro grupo; { $start } y { $end } son del mismo
NoTour-FarEnds = { $piece-nom } no va de { $end } a { $start } en una jugada, así que un recorrido entre ambas no puede cerrarse
NoTour-Crowded = { $squares } solo tienen dos jugadas cada una, así que todas han de ir junto a { $end }; pero el recorrido empieza o acaba ahí
NoTour-Lopsided = media vuelta lleva { $square }, que está libre, a { $hole }, que está bloqueada
NoTour-NotOpposite = un recorrido abierto y simétrico desde { $start } acaba en la casilla opuesta, { $opposite }, y no en { $end }
NoTour-CentreEnd = { $square } es el centro, por donde un recorrido abierto y simétrico pasa a mitad de camino
NoTour-NoPivot = a mitad de camino, un recorrido abierto y simétrico pisa el centro del tablero o lo cruza; ahí no hay casilla libre, y { $piece-nom } no tiene jugada centrada en él
NoTour-SearchedSymmetric = una búsqueda exacta muestra que ningún recorrido así queda igual tras media vuelta

## Why there is no certificate

CertifyError-Exercise = no hay certificados para los ejercicios de ajedrez
CertifyError-SolidGap =
    { $moves ->
        [one] un certificado ignora que las estrellas bloquean, así que solo llega a { $lower_bound } de { $moves } jugada
       *[other] un certificado ignora que las estrellas bloquean, así que solo llega a { $lower_bound } de { $moves } jugadas
    }
CertifyError-ManyTreasures = un certificado admite como mucho { $most } estrellas
CertifyError-LongSearch = comprobar las distancias de este tablero llevaría demasiado tiempo
CertifyError-LongProof = la demostración es demasiado larga para un certificado
CertifyError-NotTheAnswer = esta respuesta no es la de este problema
