name: weasel
kind: pest
category: mammal
scientific_name: Mustela
aliases: [stoat, mink]
facts:
  description: Weasels, stoats and mink are slim hunters of mice and rabbits. The smallest pass through a 25 mm gap.
  symptoms: Weasels and mink kill several birds in a night with bites to the back of the head, and eat little.
  control: Keep weasels and mink out by covering every coop opening with 12 mm welded mesh and fitting a solid floor. Control the mice that attract them.
