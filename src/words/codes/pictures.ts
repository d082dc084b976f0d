export const pictures = {
  'kind.picture.set': 'a change of picture',
  'kind.picture.show': 'showing a picture',
  'picture.unreadable': '“{name}” is damaged, or is not a picture that this browser can read. Try a JPEG or a PNG.',
  'picture.too-large': '“{name}” is too large. A picture may be {limit} MB.',
  'picture.too-wide': '“{name}” is too large. A picture may have {limit} megapixels.',
};
