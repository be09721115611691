name: laminitis
kind: disease
category: disorder
hosts: [horse, donkey, mule]
facts:
  description: Laminitis is a very painful weakening of the tissue that holds the hoof to the bone.
  symptoms:
    - The animal leans back on its heels with its front feet stretched forward.
    - The animal takes short steps and is unwilling to walk or turn.
    - The hooves are hot, with a strong pulse at the fetlock.
    - A fat pony on rich grass shifts its weight from foot to foot, lies down a lot and grows ridged hooves.
  cause: Laminitis is brought on by rich grass or grain, obesity, hormone disorders or severe infection.
  prevention: To prevent laminitis, keep animals lean, limit lush grass and grain, and have hooves trimmed regularly.
  treatment: Call a vet at once for laminitis, take the animal off grass and rest it on deep bedding with hay and water.
