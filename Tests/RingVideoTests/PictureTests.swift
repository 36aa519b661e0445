import RingImaging
import RingScenes
import RingVideo
import Testing

struct PictureTests {
  /// An odd width, so that rows are padded and vector loops have a remainder.
  let noise: RGBImage = {
    var random = SeededRandom(seed: 1)
    return RGBImage(width: 67, height: 9) { _, _ in (0..<3).map { _ in random.integer(in: 0..<256) } }
  }()

  @Test func aPNGHoldsExactlyItsPixels() throws {
    let folder = try Folder()
    try folder.write(encodePNG(noise), to: "noise.png")
    try folder.make("noise.rgb", "-f rawvideo -pix_fmt rgb24", inputs: "-i noise.png")
    #expect(try folder.bytes("noise.rgb") == noise.bytes)
  }

  @Test func aJPEGKeepsItsSizeAndColours() throws {
    let image = RGBImage(width: 67, height: 45) { x, y in [255 - x, 3 * y, 10] }
    let folder = try Folder()
    let picture = try Reading(folder.write(encodeJPEG(image), to: "made.jpg")).picture(at: 0)
    try #require(picture.width == 67 && picture.height == 45)
    #expect(try picture.rgb().largestDifference(from: image) <= 8)
  }

  @Test(arguments: [0, 3])
  func anAnimationsFramesAreTheSameAsEachAlone(heldCount: Int) throws {
    let folder = try Folder()
    var random = SeededRandom(seed: 2)
    var image = RGBImage(width: 203, height: 5) { x, y in [x, 40 * y, 90] }
    let stills = try (0..<16).map { index in
      for _ in 0..<index % 4 { image.bytes[random.integer(in: 0..<image.bytes.count)] ^= 0x80 }
      return try Reading(folder.write(encodePNG(image), to: "\(index).png")).picture(at: 0)
    }
    let reader = try VideoReader(
      source: .file(folder.make("all.apng", "-f apng", inputs: "-i %d.png")), threadCount: 1)
    // Pictures that are held make the memory that comes back for reuse several frames old.
    var held: [Picture] = []
    for still in stills {
      let picture = try #require(try reader.nextFrame()).picture
      #expect(picture.largestDifference(from: still) == 0)
      held = (held + [picture]).suffix(heldCount)
    }
  }

  @Test(arguments: ["rgb24", "rgba", "rgba64be"])
  func rgbBecomesBT601(format: String) throws {
    let folder = try Folder()
    try folder.write(encodePNG(noise), to: "noise.png")
    let picture = try Reading(folder.make("other.png", "-pix_fmt \(format)", inputs: "-i noise.png")).picture(
      at: 0)
    let formulas = [
      (picture.luma, 16.0, [0.2568, 0.5041, 0.0979]), (picture.cb, 128, [-0.1482, -0.2910, 0.4392]),
      (picture.cr, 128, [0.4392, -0.3678, -0.0714]),
    ]
    for (plane, offset, weights) in formulas {
      let errors = (0..<67 * 9).map { index in
        let exact = (0..<3).reduce(offset) { $0 + weights[$1] * Double(noise.bytes[3 * index + $1]) }
        return abs(exact - Double(plane[index % 67, index / 67]))
      }
      #expect(try #require(errors.max()) < 2)
    }
  }

  @Test func aCropIsCutWhereItWasAsked() throws {
    let picture = try #require(Folder.scene.frames().next()).picture
    let whole = try picture.rgb()
    let part = try rgbImage(
      of: picture, crop: PixelRect(x: 141, y: 181, width: 31, height: 21), width: 31, height: 21)
    let expected = RGBImage(width: 31, height: 21) { x, y in
      (0..<3).map { Int(whole.bytes[3 * ((181 + y) * 240 + 141 + x) + $0]) }
    }
    #expect(part.largestDifference(from: expected) <= 1)
    // The middle of the arc, at three o'clock, is the scene's cyan.
    #expect(
      zip(whole.bytes[(3 * (210 * 240 + 160))...], [0x32, 0xAD, 0xE6]).allSatisfy { abs(Int($0) - $1) <= 3 })
  }

  @Test func aCropOutsideThePictureIsAnError() throws {
    let picture = try #require(Folder.scene.frames().next()).picture
    #expect(throws: VideoError.self) {
      try rgbImage(of: picture, crop: PixelRect(x: 500, y: 0, width: 9, height: 9), width: 9, height: 9)
    }
  }

  @Test func aGIFKeepsItsColoursAndDelaysAndLoops() throws {
    let images = (0..<3).map { step in
      RGBImage(width: 64, height: 48) { x, y in x == 10 * step ? [255, 0, 200] : [4 * x, 5 * y, 90] }
    }
    let encoder = GIFEncoder(width: 64, height: 48)
    for (image, delay) in zip(images, [0.5, 0.001, 1]) { encoder.add(image, delaySeconds: delay) }
    let (bytes, folder) = (try encoder.finish(), try Folder())
    let reading = try Reading(folder.write(bytes, to: "made.gif"))

    #expect(reading.times == [0, 0.5, 0.52])
    #expect(reading.damage == nil)
    #expect(try bytes.offset(of: "NETSCAPE2.0") > 0)
    for (frame, image) in zip(reading.frames, images) {
      #expect(try frame.picture.rgb().largestDifference(from: image) <= 16)
    }
  }

  @Test func aGIFOfNothingIsAnError() {
    #expect(throws: VideoError.self) { try GIFEncoder(width: 8, height: 8).finish() }
  }
}
