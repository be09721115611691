likely: "Not recorded, but likely ({probability:.0%}). I have no record of {problem} on {host}. {grounds}"
ask_adviser: "This is a prediction from similar records, and no source says so: check with a local adviser before you act on it."
ask_vet: "This is a prediction from similar records, and no source says so: check with a vet before you act on it."
still_learning: "I am still working out whether it is likely: ask again in a minute."
nothing_likely: I know of nothing unrecorded that is likely for {name}.

grounds: "{problem:capital} is recorded on {hosts}, {likeness}."
within: within the {host} group
same_group: in the same group as {host} ({group})
same_genus: in the same genus as {host} ({group})
same_family: in the same family as {host} ({group})
shares: with which {host} shares {problems}
