definitions:
  apiVersion: { type: string, const: azure.provider.extensions.gardener.cloud/v1alpha1 }
  urn: { type: string, description: "A marketplace image, as publisher:offer:sku:version." }
  id: { type: string, description: The resource id of an image. }
  communityGalleryImageID: { type: string, description: /CommunityGalleries/GALLERY/Images/IMAGE/Versions/VERSION }
  sharedGalleryImageID: { type: string, description: /SharedGalleries/GALLERY/Images/IMAGE/Versions/VERSION }
