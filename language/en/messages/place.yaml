for_here: (I have taken you to be in {place}.)
likely_here: (For {place}; I leave out what is known only elsewhere.)
general: (This is general advice, not particular to {place}.)
unknown: (I do not know where “{place}” is, so this is general advice. Name your country, state or nearest large town.)
noted: I will answer for {place}. What would you like to know?
not_found: I do not know where “{place}” is. Name your country, state or nearest large town, or I will answer in general.
