name: varroa mite
kind: pest
category: parasite
scientific_name: Varroa destructor
aliases: [varroa, bee mite]
hosts: [honey bee]
facts:
  description: The varroa mite feeds on bees and their brood and spreads viruses, and is the main killer of colonies.
  symptoms:
    - Reddish-brown mites the size of a pinhead are seen on bees and drone pupae.
    - Young bees have shrivelled wings.
    - Brood is patchy, and the colony dwindles in autumn or winter.
    - Stunted bees crawl at the entrance unable to fly, and brood caps are chewed open.
  prevention: Count varroa monthly in season, remove capped drone brood and use resistant queens.
  treatment: At about 2–3 mites per 100 bees, use a locally approved varroa treatment as its label says, and rotate products; where varroa is notifiable, tell a bee inspector or vet at once.
  cause: Varroa spreads between colonies on drifting and robbing bees, swarms and moved frames, and breeds in capped brood.
  life_cycle:
    - A female mite rides on an adult bee.
    - The mite enters a brood cell just before it is capped.
    - The mite lays eggs in the capped cell.
    - The eggs hatch into young mites, which feed on the bee pupa and mate.
    - The mites leave the cell with the emerging bee.
  control:
    - A sound varroa strategy is to count mites monthly with an alcohol wash or sugar roll, and treat at about 2–3 mites per 100 bees. Treat in late summer after harvest with formic acid, thymol or amitraz, and with oxalic acid when broodless, following the label. Rotate products and count again afterwards.
    - Organic beekeepers control varroa with formic acid, oxalic acid and thymol, following the label, along with drone brood removal, brood breaks and resistant queens. They avoid synthetic strips of amitraz, fluvalinate or coumaphos, which leave residues. Powdered sugar alone does too little, and untreated colonies usually die.
    - Hop beta acids, sold as strips, kill varroa on adult bees but not under cappings, so they work best when there is little brood. Use them following the label, and recount the mites. Growing hops near hives or adding the cones does nothing.
  toxicity: Varroa mites live only on honey bees and do not bite people or pets, though the viruses they spread can reach wild bees.
