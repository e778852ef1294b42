/* Marks a string for Qt's lupdate. The core only hands these strings over; the shell translates them. */
#ifndef MIETTES_TEXTS_H
#define MIETTES_TEXTS_H

#define TR(context, text) text
#define TRN(context, text) text /* has plural forms */

#endif
