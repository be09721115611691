name: biosecurity
kind: practice
category: husbandry
aliases: [farm biosecurity, animal quarantine]
facts:
  description: Biosecurity is the set of habits that keep disease from entering or spreading on a farm.
  uses: Biosecurity is the main defence against diseases such as bird flu and African swine fever.
  prevention:
    - Buy from healthy herds and flocks, and keep new or returning animals apart for about 4 weeks.
    - Limit visitors, keep separate boots for animal areas, and clean equipment before disinfecting it.
    - Keep rodents and wild birds away from feed and water.
  control: Isolate sick animals, tend them last, and report sudden deaths to a vet at once.
