name: pyriproxyfen
kind: input
category: treatment
facts:
  description: Pyriproxyfen is an insect growth regulator that kills whitefly eggs and nymphs.
  uses: Spray pyriproxyfen on the undersides of cotton leaves as whitefly nymphs build up, following the label. Adults are not killed, so allow a week or more for results.
