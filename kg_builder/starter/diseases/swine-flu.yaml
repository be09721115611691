name: swine flu
kind: disease
category: virus
aliases: [swine influenza]
hosts: [pig]
facts:
  description: Swine flu is a fast-spreading influenza of pigs, from which most recover in about a week.
  symptoms:
    - Many pigs at once have a fever, a barking cough and runny noses, and go off their feed.
    - Sneezing, coughing and red, watery eyes sweep through the pen, and most pigs recover in about a week.
  cause: Swine flu is caused by influenza A viruses, spread by coughing and close contact.
  prevention: Quarantine new pigs, ventilate well, keep people with flu away and ask a vet about vaccination.
  treatment: Call a vet for swine flu, which must be reported in some places, and keep the pigs warm and watered.
  toxicity: People can catch swine flu from live pigs, but not from cooked pork.
relations:
  caused_by: [Influenza A virus]
  controlled_by: [biosecurity, vaccination]
