// leeway_plain.h: Leeway's boats and floaters for a game with no physics engine. It is C99 and
// C++11, and has been run with GCC. The laws, and the MIT licence, are in leeway_core.h, which must
// lie beside it. In one source file, define LEEWAY_IMPLEMENTATION before you include either.
//
// A tuning from Leeway's page makes a lee_boat or a lee_floater. Set its members, and call
// lee_boat_move or lee_floater_move on your lee_body in each step. Any unit of length will do, and
// times are in seconds. A call that can fail returns NULL or what is wrong, and logs that once.
//
// To have two tunings of one scene in a source file, name each as you include it:
//
//     #define lee_make_boat make_tug
//     #include "tug.h"
//     #undef lee_make_boat

#ifndef LEEWAY_PLAIN_H
#define LEEWAY_PLAIN_H

#include "parts/boat.h"
#include "parts/floater.h"

#endif
