import CKernels

/// A read-only view of 8-bit samples. The `Picture` that holds it keeps the memory alive.
package struct Plane: @unchecked Sendable {
  /// This many bytes after the end of each row must be safe to read, as they are in FFmpeg's frames.
  package static let slackBytes: Int = Int(kernel_row_slack)

  /// The top left sample.
  package let base: UnsafePointer<UInt8>
  package let width: Int
  package let height: Int
  /// Bytes from one row to the next. It may be padded, or negative.
  package let stride: Int

  package init(base: UnsafePointer<UInt8>, width: Int, height: Int, stride: Int) {
    self.base = base
    self.width = width
    self.height = height
    self.stride = stride
  }

  @inline(__always) func row(_ y: Int) -> UnsafePointer<UInt8> { base + y &* stride }
}

/// An upright, square-pixel picture in 8-bit Y, Cb and Cr. Its samples never change.
package struct Picture: Sendable {
  package let luma: Plane
  package let cb: Plane
  package let cr: Plane
  /// 1 where the chroma planes have half the width (rounded up), else 0.
  package let chromaShiftX: Int
  /// 1 where the chroma planes have half the height (rounded up), else 0.
  package let chromaShiftY: Int
  /// Whatever owns the planes' memory.
  package let owner: any AnyObject & Sendable

  package var width: Int { luma.width }
  package var height: Int { luma.height }

  /// 0 is Y, 1 is Cb and 2 is Cr.
  package func plane(_ index: Int) -> Plane { index == 0 ? luma : index == 1 ? cb : cr }

  package init(
    luma: Plane, cb: Plane, cr: Plane, chromaShiftX: Int, chromaShiftY: Int,
    owner: any AnyObject & Sendable
  ) {
    self.luma = luma
    self.cb = cb
    self.cr = cr
    self.chromaShiftX = chromaShiftX
    self.chromaShiftY = chromaShiftY
    self.owner = owner
  }
}

/// A picture and when it was first shown.
package struct Frame: Sendable {
  /// Seconds from the recording's first frame. It never decreases from one frame to the next.
  package let time: Double
  package let picture: Picture

  package init(time: Double, picture: Picture) {
    self.time = time
    self.picture = picture
  }
}
