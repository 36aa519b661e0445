import CFFmpeg

/// Reads the unit headers of H.264 and HEVC packets, as MP4 and Matroska store them, to tell which
/// frames no other frame is predicted from.
struct NALUnits {
  private let isHEVC: Bool
  /// The size of the length field in front of each unit.
  private let lengthBytes: Int
  private var highestLayer: UInt8 = 0

  /// Nil for any other codec, and for units that are separated by start codes.
  init?(_ parameters: AVCodecParameters) {
    isHEVC = parameters.codec_id == AV_CODEC_ID_HEVC
    // Where the avcC and hvcC records keep the size of the length field.
    let offset: Int = isHEVC ? 21 : 4
    guard isHEVC || parameters.codec_id == AV_CODEC_ID_H264, parameters.extradata_size > offset,
      parameters.extradata[0] == 1
    else { return nil }
    lengthBytes = Int(parameters.extradata[offset] & 3) + 1
  }

  /// Whether every other frame decodes the same without this packet. Pass every packet, in order.
  mutating func isDisposable(_ packet: Packet) -> Bool {
    headers(in: packet)?.map { isHEVC ? isDisposableHEVC($0, $1) : Self.isDisposableH264($0) }.allSatisfy {
      $0
    } ?? false
  }

  /// Whether it is an IDR frame without leading frames, after which nothing refers to an earlier one.
  func startsAfresh(_ packet: Packet) -> Bool {
    headers(in: packet)?.contains { isHEVC ? $0.first >> 1 == 20 : $0.first & 31 == 5 } ?? false
  }

  /// The first two bytes of each unit. Nil if the lengths do not add up.
  private func headers(in packet: Packet) -> [(first: UInt8, second: UInt8)]? {
    var rest: Slice<UnsafeBufferPointer<UInt8>> = packet.bytes[...]
    var headers: [(first: UInt8, second: UInt8)] = []
    while !rest.isEmpty {
      let length: Int = rest.prefix(lengthBytes).reduce(0) { $0 << 8 | Int($1) }
      rest = rest.dropFirst(lengthBytes)
      guard length >= 2, length <= rest.count else { return nil }
      headers.append((rest[rest.startIndex], rest[rest.startIndex + 1]))
      rest = rest.dropFirst(length)
    }
    return headers
  }

  /// A slice (1), a message (6) or a delimiter (9), with a `nal_ref_idc` of 0.
  private static func isDisposableH264(_ header: UInt8) -> Bool {
    header == 1 || header == 6 || header == 9
  }

  /// Even types below 10 are slices that their own layer never refers to, though a higher one may.
  /// 35 is a delimiter, and 39 and 40 are messages.
  private mutating func isDisposableHEVC(_ first: UInt8, _ second: UInt8) -> Bool {
    let (type, layer): (UInt8, UInt8) = (first >> 1, second & 7)
    highestLayer = max(highestLayer, layer)
    return type < 10 ? type % 2 == 0 && layer == highestLayer : [35, 39, 40].contains(type)
  }
}
