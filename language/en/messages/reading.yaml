sentence: “{sentence}” ({title})
span: "{span:capital}."
from: "From: {sentence}"
step: "{number}. {sentence}"
