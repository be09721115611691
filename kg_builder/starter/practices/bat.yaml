name: bat
kind: input
category: beneficial
facts:
  description: Bats eat moths, beetles and mosquitoes, and tropical kinds pollinate agave, durian and wild bananas. Put a bat box 4–6 m up on a sunny wall or pole. Never handle a bat, and get medical advice after any bite.
