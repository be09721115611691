name: African horse sickness
kind: disease
category: virus
hosts: [horse, mule, donkey]
facts:
  description: African horse sickness is a midge-borne virus that kills most infected horses; donkeys and zebras are mildly affected. People do not catch it.
  symptoms:
    - African horse sickness causes fever, swelling above the eyes, laboured breathing and froth from the nostrils.
    - A horse has a swollen head and neck and red eyes, or suddenly fights for breath and dies, in the midge season.
  control: African horse sickness is notifiable and has no cure, so call a vet at once. Vaccinate yearly where it occurs, and stable horses from dusk to dawn.
