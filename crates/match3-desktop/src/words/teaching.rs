//! The sentences from which the explanation of an element, a special or a board is put together.
//! The Spanish ones suit a noun of either gender.

use super::table::phrases;

phrases! {
    Teaching {}
    new_here: "New in this level", "Novedades de este nivel";
    about_this_level: "About this level", "Sobre este nivel";
    got_it: "Got it", "Entendido";
    more: "More", "Más";
    or: "{} or {}", "{} o {}";

    // Elements
    lies_under: "It lies under the gems.", "Está bajo las gemas.";
    stands: "It does not move.", "No se mueve.";
    falls: "It falls, and can be swapped.", "Cae y se puede intercambiar.";
    pins: "It holds its gem in place.", "Sujeta a su gema.";
    rides: "It goes where its gem goes.", "Va donde va su gema.";
    gem_matches: "The gem still matches.", "La gema aún se puede combinar.";
    gem_cannot_match: "The gem cannot match until it is freed.", "La gema no se combina hasta que queda libre.";
    hurt_by: "Hit it with {}.", "Se golpea con {}.";
    hurt_only_by: "Only {} hurts it.", "Solo le hace daño {}.";
    by_run: "a match on it", "una combinación en su casilla";
    by_beside: "a match beside it", "una combinación a su lado";
    by_blast: "a blast", "una explosión";
    unhurt: "Nothing hurts it.", "Nada le hace daño.";
    own_colour: "The match must be of its own colour.", "La combinación debe ser de su color.";
    layers: "It takes several hits.", "Aguanta varios golpes.";
    endless: "It never breaks.", "Nunca se rompe.";
    hits_count: "Every hit counts toward its goal.", "Cada golpe cuenta para su objetivo.";
    stops_lines: "A line blast stops at it.", "Detiene las explosiones en línea.";
    spreads: "After a move in which none is hit, it spreads.", "Se extiende tras cada jugada en la que no recibe un golpe.";
    makes: "After each move it makes this beside it: {}.", "Tras cada jugada crea a su lado: {}.";
    makes_in_time: "When its count runs out it makes this beside it: {}.", "Al agotarse su cuenta crea a su lado: {}.";
    counts_down: "It counts your moves down, and at zero you lose.", "Descuenta tus jugadas y, si llega a cero, pierdes.";
    when_hit: "At each hit it {}.", "Con cada golpe {}.";
    when_gone: "When it breaks it {}.", "Al romperse {}.";
    releases: "lets out {}", "suelta {}";
    becomes: "turns into this: {}", "se convierte en: {}";
    carried: "A match or a blast that touches it spreads it to all its cells.",
        "Una combinación o explosión que pase por encima hace que se extienda.";

    // Specials
    earned_by: "Made by {}.", "Sale de {}.";
    four_across: "four across", "cuatro en horizontal";
    four_down: "four down", "cuatro en vertical";
    five: "five in a row", "cinco en línea";
    corner: "an L or a T", "una L o una T";
    square: "a 2×2 square", "un cuadrado de 2×2";
    fired_by: "Fire it with {}.", "Se dispara con {}.";
    by_match: "a match", "una combinación";
    by_tap: "a tap", "un toque";
    by_swap: "any swap", "cualquier intercambio";
    it_does: "It {}.", "Al dispararse {}.";
    twice: "Then it falls, and goes off again.", "Luego cae y vuelve a estallar.";
    carries: "Swap it with another special to carry that along.", "Si se intercambia con otra especial, se la lleva consigo.";
    spot: "hits its own cell", "golpea su casilla";
    row: "clears its row", "despeja su fila";
    column: "clears its column", "despeja su columna";
    cross: "clears its row and its column", "despeja su fila y su columna";
    wide_cross: "clears three rows and three columns", "despeja tres filas y tres columnas";
    bomb: "blows up everything next to it", "vuela todo lo que hay alrededor";
    big_bomb: "blows up everything within two cells", "vuela todo lo que hay a dos casillas";
    board: "hits the whole board", "golpea todo el tablero";
    colour: "clears every gem of one colour", "despeja todas las gemas de un color";
    pattern: "hits the cells in the picture", "golpea las casillas del dibujo";
    flight: "flies to where it helps most", "vuela adonde más ayuda";
    flights: "flies to the {} cells where it helps most", "vuela a las {} casillas donde más ayuda";
    blast: "fires a blast", "provoca una explosión";

    // Boards
    sources: "Spouts", "Surtidores";
    about_sources: "New gems come in only at the brass spouts.", "Las gemas nuevas solo entran por los surtidores dorados.";
    portals: "Portals", "Portales";
    about_portals: "A piece that falls into a dark ring comes out of the bright ring of the same colour.",
        "Lo que cae en un aro oscuro sale por el aro claro del mismo color.";
    walls: "Walls", "Muros";
    about_walls: "Nothing is swapped or falls through a wall. Matches and blasts pass it.",
        "Nada se intercambia ni cae a través de un muro. Las combinaciones y las explosiones sí lo cruzan.";
    gravity: "Gravity", "Gravedad";
    about_gravity: "Where there are blue arrows, pieces fall the way that they point.", "Donde hay flechas azules, las piezas caen hacia donde señalan.";
    conveyors: "Conveyors", "Cintas";
    about_conveyors: "After each move, a belt carries all that is on it one step along the gold arrows.",
        "Tras cada jugada, la cinta lleva lo que tiene encima un paso por las flechas doradas.";
    drops: "Drops", "Entregas";
    about_drops: "A small picture at the edge shows what else can come in there as you play.",
        "Un dibujito en el borde indica qué más puede entrar por ahí mientras juegas.";
    clock: "Against the clock", "Contra el reloj";
    about_clock: "Make as many moves as you like, but meet the goals before the time runs out.",
        "Haz todas las jugadas que quieras, pero cumple los objetivos antes de que se acabe el tiempo.";
}
