name: rice leaf folder
kind: pest
category: insect
scientific_name: Cnaphalocrocis medinalis
aliases: [leaf folder, leaffolder, leaf roller, patta lapet, patta lapetak, पत्ता लपेटक, 稻纵卷叶螟, pata lapet, leaf foldar, ilai suruttu puzhu]
hosts: [rice]
facts:
  description: The rice leaf folder is a caterpillar that feeds inside folded rice leaves.
  symptoms:
    - Leaves are folded lengthwise and stitched with silk, with a yellow-green caterpillar inside.
    - White, see-through streaks run along the blades.
    - Badly hit fields look scorched.
    - The small, yellow-brown moths have dark wavy lines on the wings and lay flat eggs along the midrib.
  prevention: Avoid excess nitrogen and early insecticide sprays, which kill spiders and wasps.
  treatment:
    - Young rice outgrows leaf folder damage; release Trichogramma wasps, and if flag leaves are being damaged use a locally approved insecticide, following its label.
    - To control leaf folder (patta lapet sundi) in paddy, cut back urea and, before flowering, drag a rope across the crop to knock the larvae into the water. When one leaf in ten is damaged, spray chlorantraniliprole, flubendiamide or cartap, following the label. Protecting the flag leaf matters most.
  cause: Rice leaf folder is favoured by heavy nitrogen, humid weather, shade and grassy weeds.
relations:
  is_a: [caterpillar]
  controlled_by: [integrated pest management, neem oil, Bacillus thuringiensis]
