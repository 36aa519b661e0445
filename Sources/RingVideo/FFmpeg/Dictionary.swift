import CFFmpeg

/// Lends `options` to an FFmpeg call as an `AVDictionary`.
func withDictionary(
  _ options: [String: String], _ call: (UnsafeMutablePointer<OpaquePointer?>) -> Int32
) -> Int32 {
  var dictionary: OpaquePointer?
  defer { av_dict_free(&dictionary) }
  for (name, value) in options { av_dict_set(&dictionary, name, value, 0) }
  return call(&dictionary)
}
