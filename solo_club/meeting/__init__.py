"""El Club de los Martes: state, moves, events, rules and the public view. Time and rulings arrive as data."""
