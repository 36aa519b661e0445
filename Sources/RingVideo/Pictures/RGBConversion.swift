import CFFmpeg
import RingImaging

/// The part of `picture` inside `crop`, resized to `width` by `height`, in the colours that a player shows.
package func rgbImage(
  of picture: Picture, crop: PixelRect, width: Int, height: Int
) throws(VideoError) -> RGBImage {
  setUpFFmpeg()
  let area: PixelRect = crop.clipped(toWidth: picture.width, height: picture.height)
  guard !area.isEmpty, width > 0, height > 0 else {
    throw VideoError(message: "the part to be pictured is empty; choose a region inside the frame")
  }
  try Limits.checkFrame(width: width, height: height)
  // A crop may start between two chroma samples, so it is cut at full chroma resolution.
  let cropped: FrameBuffer = try FrameBuffer(
    FrameLayout(width: area.width, height: area.height, format: Subsampling.full.format))
  for (index, plane) in [picture.luma, picture.cb, picture.cr].enumerated() {
    let shiftX: Int = index == 0 ? 0 : picture.chromaShiftX
    let shiftY: Int = index == 0 ? 0 : picture.chromaShiftY
    for y in 0..<area.height {
      let from: UnsafePointer<UInt8> = plane.base + ((area.y + y) >> shiftY) * plane.stride
      let to: UnsafeMutablePointer<UInt8> = cropped.row(y, ofPlane: index)
      for x in 0..<area.width { to[x] = from[(area.x &+ x) &>> shiftX] }
    }
  }
  let resized: FrameBuffer = try FrameBuffer(
    FrameLayout(width: width, height: height, format: AV_PIX_FMT_RGB24))
  try Scaler().convert(cropped, into: resized, colour: (picture.owner as? FrameBuffer)?.colour ?? .standard)
  var image: RGBImage = RGBImage(width: width, height: height)
  image.bytes.withUnsafeMutableBufferPointer { bytes in
    let rowBytes: Int32 = Int32(3 * width)
    av_image_copy_plane(
      bytes.baseAddress, rowBytes, resized.row(0), resized.raw.pointee.linesize.0, rowBytes, Int32(height))
  }
  return image
}

extension FrameBuffer {
  /// A copy of `image`.
  convenience init(_ image: RGBImage) throws(VideoError) {
    try self.init(FrameLayout(width: image.width, height: image.height, format: AV_PIX_FMT_RGB24))
    let rowBytes: Int32 = Int32(3 * image.width)
    av_image_copy_plane(row(0), raw.pointee.linesize.0, image.bytes, rowBytes, rowBytes, Int32(image.height))
  }
}
