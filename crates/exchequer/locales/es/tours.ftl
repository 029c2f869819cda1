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
