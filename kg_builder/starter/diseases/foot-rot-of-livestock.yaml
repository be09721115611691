name: foot rot of livestock
kind: disease
category: bacterium
aliases: [foot rot, footrot, hoof rot, foot scald]
hosts: [sheep, goat, cattle, buffalo]
facts:
  description: Foot rot is a painful bacterial infection of the hoof that spreads in warm, wet weather.
  symptoms:
    - The skin between the toes is raw and smells foul, and the horn may lift away.
    - The animal limps or grazes on its knees.
    - The animal loses weight.
    - In wet, muddy weather an animal goes lame with a hot, swollen foot and grey, stinking matter in the hoof.
  cause: Foot rot bacteria pass from infected feet through mud and wet bedding into softened skin.
  prevention: To prevent foot rot, keep standing areas dry, check and quarantine new stock, and cull animals that keep relapsing.
  treatment: Separate animals with foot rot onto dry ground, get treatment from a vet within 3 days and avoid hard trimming; where it is notifiable, as in parts of Australia, call a vet at once.
  toxicity: Foot rot passes between sheep and goats on wet ground, and cattle get their own form. People do not catch it.
relations:
  caused_by: [Dichelobacter nodosus, Fusobacterium necrophorum]
  controlled_by: [biosecurity]
