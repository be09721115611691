name: datura
kind: weed
category: broadleaf weed
scientific_name: Datura stramonium
aliases: [jimsonweed, thorn apple, dhatura]
facts:
  description: Datura, thorn apple or jimsonweed is a rank-smelling annual weed of yards, kraals and maize fields.
  symptoms: Datura has large toothed leaves, white or purple trumpet flowers and spiny seed capsules.
  control: Pull or hoe datura before it seeds, wearing gloves, and keep it out of hay, silage and harvested grain.
  toxicity: All parts of datura, above all the seeds, poison people, horses, cattle, pigs and poultry, causing wide pupils, a racing heart, confusion and fits. Get medical or veterinary help at once.
