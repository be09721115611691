name: potato dry rot
kind: disease
category: fungus
hosts: [potato]
facts:
  description: Dry rot is a Fusarium rot of bruised potatoes in store.
  symptoms: Stored tubers have sunken, wrinkled patches over dry brown cavities lined with white or pink mould.
  treatment: Discard rotten tubers, lift gently once the skins have set, and cure before cool storage.
