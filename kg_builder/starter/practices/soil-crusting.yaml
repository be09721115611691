name: soil crusting
kind: practice
category: soil care
aliases: [karand]
facts:
  description: Soil crusting is a hard skin that forms when rain falls on a newly sown field and dries, trapping the seedlings. Break it gently with a rake or light harrow, or soften it with a light irrigation. Resow if the sprouts beneath have died.
