name: cono weeder
kind: practice
category: crop care
aliases: [paddy weeder, rotary weeder]
facts:
  description: A cono weeder is a push tool with toothed cones that buries weeds and airs the mud between rows of paddy.
  uses: Push a cono weeder to and fro between paddy rows in 2–3 cm of water, starting 10–15 days after transplanting and repeating every 10–15 days until the rows close. The rows must be straight and at least 20 cm apart.
